import com.google.rpc.ErrorInfo;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.StatusRuntimeException;
import io.grpc.protobuf.StatusProto;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import rummysolver.v1.ArrangeHandRequest;
import rummysolver.v1.CheckDeclarationRequest;
import rummysolver.v1.Group;
import rummysolver.v1.Layout;
import rummysolver.v1.SolverServiceGrpc;
import rummysolver.v1.SolverServiceGrpc.SolverServiceBlockingStub;
import rummysolver.v1.SuggestDiscardRequest;

/** Judges a show, asks for a hint and reads a refusal. Run: mvn -q compile exec:java -Dexec.args=HOST:PORT */
public final class Example {
  // No call has side effects, so one that a restart cuts off can be sent again.
  private static final Map<String, ?> RETRIES = Map.of("methodConfig", List.of(Map.of(
      "name", List.of(Map.of("service", SolverServiceGrpc.SERVICE_NAME)),
      "retryPolicy", Map.of(
          "maxAttempts", 5.0,
          "initialBackoff", "0.05s",
          "maxBackoff", "2s",
          "backoffMultiplier", 4.0,
          "retryableStatusCodes", List.of("UNAVAILABLE", "CANCELLED")))));

  public static void main(String[] args) throws Exception {
    String target = args.length > 0 ? args[0] : "127.0.0.1:50051";
    ManagedChannel channel =
        Grpc.newChannelBuilder(target, InsecureChannelCredentials.create()).defaultServiceConfig(RETRIES).build();
    try {
      var show = Layout.newBuilder();
      for (String group : List.of("3H 4H 5H 6H", "7S 8S JK", "11C 11D 11H", "2C 2D 2S 2H")) {
        show.addGroups(Group.newBuilder().addTiles(group));
      }
      var verdict = solver(channel).checkDeclaration(
          CheckDeclarationRequest.newBuilder().setWild("9D").setLayout(show).build());
      System.out.println("valid: " + verdict.getValid());

      var hint = solver(channel).suggestDiscard(SuggestDiscardRequest.newBuilder()
          .setWild("9D")
          .addTiles("3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C 9H")
          .build());
      System.out.println("discard: " + hint.getDiscard());

      try {
        solver(channel).arrangeHand(ArrangeHandRequest.newBuilder().setWild("9D").addTiles("3H 4H").build());
      } catch (StatusRuntimeException error) {
        ErrorInfo info = StatusProto.fromThrowable(error).getDetails(0).unpack(ErrorInfo.class);
        System.out.println("refused: " + info.getReason() + " in " + info.getMetadataOrThrow("field"));
      }
    } finally {
      channel.shutdownNow().awaitTermination(5, TimeUnit.SECONDS);
    }
  }

  /** A deadline starts when it is set, so each call takes a fresh stub. */
  private static SolverServiceBlockingStub solver(ManagedChannel channel) {
    return SolverServiceGrpc.newBlockingStub(channel).withDeadlineAfter(30, TimeUnit.SECONDS);
  }
}
