SUMMARY = the Go port, compiled ahead of time
LANGUAGE = go
