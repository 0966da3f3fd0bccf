/* What expat's configure script chooses by default. The job sets the hash salt itself. */
#pragma once

#define BYTEORDER __BYTE_ORDER__
#define XML_CONTEXT_BYTES 1024
#define XML_DEV_URANDOM 1
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
