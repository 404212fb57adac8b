/* Judges a show, asks for a hint and reads a refusal, in JSON. docs/device.md says how to build it. */

#include <stdio.h>
#include <string.h>

#include "rummy_solver.h"

/* Prints one line: the response, or the error. A real game would give reply->data to its JSON library. */
static void ask(const char *method, const char *request) {
    RummySolverReply *reply = rummy_solver_call(method, RUMMY_SOLVER_JSON, request, strlen(request));
    if (reply->reason) {
        printf("%s in %s: %s\n", reply->reason, reply->field, reply->message);
    } else {
        puts(reply->data);
    }
    rummy_solver_free(reply);
}

int main(void) {
    ask("CheckDeclaration", "{\"wild\": \"9D\", \"tiles\": [\"3H 4H 5H 6H 7S 8S JK 11C 11D 11H 2C 2D 2S 2H\"]}");
    ask("SuggestDiscard", "{\"wild\": \"9D\", \"tiles\": [\"3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C 9H\"]}");
    ask("ArrangeHand", "{\"wild\": \"9D\", \"tiles\": [\"3H 4H\"]}");
    return 0;
}
