#include "jit/runtime/state/vm.h"

Vm vm;
