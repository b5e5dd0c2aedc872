"""What all routes share: problems, input, credentials, limits, CORS, streams and the OpenAPI document."""
