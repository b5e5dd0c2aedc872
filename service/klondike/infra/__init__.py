"""What any service needs, whatever its game: HTTP, storage, sign-in, outbound calls and the solver's processes."""
