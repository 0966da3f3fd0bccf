SUMMARY = the C as LLVM bitcode on GraalVM's Sulong
LANGUAGE = bitcode
STEADY_MS = 400
