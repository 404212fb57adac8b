/* The C interface of rummy-solver. The requests and replies are the messages of rummy_solver/v1/solver.proto. */

#ifndef RUMMY_SOLVER_H
#define RUMMY_SOLVER_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How a request and its reply are written: as binary protobuf, or as protobuf's JSON in UTF-8. */
enum { RUMMY_SOLVER_PROTOBUF = 0, RUMMY_SOLVER_JSON = 1 };

/* A response or an error. All text is UTF-8, and lasts until rummy_solver_free. */
typedef struct RummySolverReply {
    /* The response, or NULL after an error. A zero byte follows it, so JSON is also a C string. */
    const char *data;
    /* The number of bytes in the response, without that zero. */
    size_t size;
    /* NULL after a success. Otherwise a reason that the message Error lists, UNSUPPORTED_PROCESSOR or INTERNAL. */
    const char *reason;
    /* After an error, the request's field that is at fault. It may be empty. */
    const char *field;
    /* After an error, what is wrong, for a developer to read. */
    const char *message;
} RummySolverReply;

/* Answers one call, such as "SuggestDiscard". It never returns NULL. Any number of threads may call it at once. */
RummySolverReply *rummy_solver_call(const char *method, int encoding, const void *request, size_t request_size);

/* Frees a reply. NULL is allowed. */
void rummy_solver_free(RummySolverReply *reply);

#ifdef __cplusplus
}
#endif

#endif
