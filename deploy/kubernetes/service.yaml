apiVersion: apps/v1
kind: Deployment
metadata:
  name: klondike
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: {app.kubernetes.io/name: klondike}
  strategy:
    # All new pods start together, since old ones answer 503 once a new stored format is in use.
    rollingUpdate: {maxUnavailable: 0, maxSurge: 100%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: klondike}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # More than KLONDIKE_DRAIN_SECONDS and the 20 s that requests then have to finish.
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: klondike}
      containers:
        - name: klondike
          image: klondike-service
          args: [serve, --host, 0.0.0.0, --workers, "2"]
          ports:
            - {name: http, containerPort: 8000}
          # The later source wins, so .env overrides the defaults. Anything under `env` would win over both.
          envFrom:
            - configMapRef: {name: klondike-defaults}
            - secretRef: {name: klondike}
          env:
            - name: KLONDIKE_DEFAULT_REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@redis:6379
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
          # Slow to fail: when Redis is down every pod is, and their 503 tells a client more than the ingress's would.
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 4
            failureThreshold: 12
          resources:
            requests: {cpu: "1", memory: 768Mi}
            # A core for each worker and each solver, so that solving never has moves throttled.
            limits: {cpu: "4", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir: {medium: Memory, sizeLimit: 128Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: klondike
spec:
  selector: {app.kubernetes.io/name: klondike}
  ports:
    - {name: http, port: 80, targetPort: http}
