# Set the host and the certificate. docs/deploying.md lists what the controller must do for streams, WebSockets and logs.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: klondike
spec:
  tls:
    - hosts: [klondike.example.com]
      secretName: klondike-tls
  rules:
    - host: klondike.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: klondike
                port: {name: http}
