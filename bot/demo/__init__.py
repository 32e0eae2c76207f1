"""`opdiag demo`: five recorded incidents, through the real pipeline, into the sandbox."""
