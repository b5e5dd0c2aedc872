# kubectl apply -k deploy. See docs/deploying.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: klondike
resources:
  - kubernetes/namespace.yaml
  - kubernetes/service.yaml
  - kubernetes/scaling.yaml
  - kubernetes/ingress.yaml
  - kubernetes/redis.yaml

images:
  - name: klondike-service
    newName: registry.example.com/klondike-service
    newTag: 2.0.0

# A generated name ends in a hash of the contents, so a change restarts the pods that use it.
secretGenerator:
  - name: klondike
    envs: [.env]
configMapGenerator:
  - name: redis
    files: [redis.conf, restore.sh]
  - name: klondike-defaults
    literals:
      # Time for the ingress to learn that a pod is stopping.
      - KLONDIKE_DRAIN_SECONDS=10
      # Longer than Google's load balancers (600 s), Amazon's (60 s) and ingress-nginx (60 s) keep a connection.
      - KLONDIKE_KEEP_ALIVE_SECONDS=620
      # In .env, narrow this to the network of the ingress's pods.
      - KLONDIKE_TRUSTED_PROXIES=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
