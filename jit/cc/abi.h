/* Describes calls and functions for the baseline tier. */
#pragma once

#include "jit/common/signature.h"
#include "jit/ir/ir.h"

Signature abi_of_function(LLVMValueRef function);
/* None for an instruction that calls no function. */
Signature abi_of_call(LLVMValueRef instruction);
