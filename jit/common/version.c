#include "jit/common/exchange.h"

#ifndef VM_VERSION
#define VM_VERSION "unknown"
#endif

const char vm_version[] = VM_VERSION;
