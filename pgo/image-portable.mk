include suite/pgo/image-pgo.mk
SUMMARY = image-pgo for any CPU
FLAGS =
