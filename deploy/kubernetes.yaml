# Two replicas behind the name `rummy-solver`. Push the Dockerfile's image to your registry, name it below, and then:
#
#   kubectl create secret generic rummy-solver --from-file=tls.crt --from-file=tls.key --from-file=tokens
#   kubectl apply -f deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: rummy-solver
spec:
  replicas: 2
  # An old pod stays until clients know of the new one: the cluster's DNS caches a name for 30 s, and so may a client.
  minReadySeconds: 65
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  selector:
    matchLabels: { app: rummy-solver }
  template:
    metadata:
      labels: { app: rummy-solver }
    spec:
      automountServiceAccountToken: false
      # More than the drain delay and the grace together.
      terminationGracePeriodSeconds: 30
      containers:
        - name: solver
          image: rummy-solver:0.2.0
          args:
            - serve
            - --metrics-port=9464
            - --drain-delay=5
            - --tls-cert=/secrets/tls.crt
            - --tls-key=/secrets/tls.key
            - --token-file=/secrets/tokens
          ports:
            - { name: grpc, containerPort: 50051 }
            - { name: metrics, containerPort: 9464 }
          # Kubernetes' own gRPC probe cannot use TLS, so these ask the metrics port.
          startupProbe:
            httpGet: { port: metrics, path: /health }
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet: { port: metrics, path: /health }
            periodSeconds: 2
          # The parent replaces its own workers, so only it needs to be watched.
          livenessProbe:
            httpGet: { port: metrics, path: /metrics }
            timeoutSeconds: 5
          # The processor limit sets the number of workers.
          resources:
            requests: { cpu: "1", memory: 256Mi }
            limits: { cpu: "1", memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            runAsNonRoot: true
          volumeMounts:
            - { name: secrets, mountPath: /secrets, readOnly: true }
      volumes:
        - name: secrets
          secret: { secretName: rummy-solver }
---
# Headless, so that a client connects to every replica and spreads its calls over them.
apiVersion: v1
kind: Service
metadata:
  name: rummy-solver
spec:
  clusterIP: None
  selector: { app: rummy-solver }
  ports:
    - { name: grpc, port: 50051 }
