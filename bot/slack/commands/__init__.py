"""`/opdiag`. Each command takes what was asked, and returns an answer or raises `Refused`."""
