SUMMARY = the tiered VM, with a compile server that has seen the program
OPTIONS = server={cache}.socket
SERVER = yes
PRIME = yes
