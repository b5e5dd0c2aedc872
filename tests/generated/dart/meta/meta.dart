const immutable = Object();
