/* Optimises a whole program for an image: the VM's passes on each function, around LLVM's passes on
 * the whole. docs/image.md has the order. */
#pragma once

#include "jit/image/whole.h"

/* For a prepared module. Returns an error or NULL. */
const char *optimise_program(const Ir *ir, LLVMTargetMachineRef machine,
                             const ImageOptions *options);
