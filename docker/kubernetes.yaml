apiVersion: apps/v1
kind: Deployment
metadata:
  name: hideseek
  labels: { app.kubernetes.io/name: hideseek }
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: hideseek }
  template:
    metadata:
      labels: { app.kubernetes.io/name: hideseek }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 20 # the drain delay, then up to 10 for open requests
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: hideseek
          image: hideseek:3.1.0 # put your registry in front
          ports:
            - { name: http, containerPort: 8080 }
          env:
            # Time for the cluster to stop sending requests to a pod that is going away.
            - { name: HIDESEEK_DRAIN_DELAY, value: "5" }
            # Logs slow, failed and aborted requests.
            - { name: HIDESEEK_LOG_SLOWER_THAN, value: "1" }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            failureThreshold: 2
          livenessProbe:
            # It needs a reply, and takes the 503 of a full pod for one. A drain ends before six fail.
            exec: { command: [/hideseek, --healthcheck] }
            timeoutSeconds: 5
            periodSeconds: 10
            failureThreshold: 6
          resources:
            requests: { cpu: 250m, memory: 128Mi }
            limits: { cpu: "2", memory: 512Mi } # the CPU limit sets the number of threads
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: hideseek
  labels: { app.kubernetes.io/name: hideseek }
spec:
  selector: { app.kubernetes.io/name: hideseek }
  ports:
    - { name: http, port: 80, targetPort: http }
