/* General code: what a failed guess goes on in, where the VM would go back to its interpreter.
 *
 * Before any guess is made, the function is copied, and each checkpoint gets as its state all the
 * values that are live there. A guard that fails hands its state to the same checkpoint in the
 * copy, which finishes the call. Legal because that copy is the function as it was. */
#pragma once

#include "jit/image/whole.h"

typedef struct General {
    LLVMValueRef holder;   /* a function for the copy to wait in, out of the passes' way */
    ValueList checkpoints; /* the copy's, by the number that starts a state */
} General;

/* Whether it is a call of setjmp, vfork or the like. */
bool general_returns_twice(LLVMValueRef value);
/* The first instruction that is not one of the function's locals. */
LLVMValueRef general_after_locals(LLVMValueRef function);
/* False if the function has something that must not be there twice, or be jumped into. */
bool general_can_copy(LLVMValueRef function);
/* For the pipeline's function, which must be reducible and have no unreachable block. */
General general_set_aside(Whole *whole);
/* Turns the guards into branches, and returns how many there were. */
uint32_t general_attach(Whole *whole, const General *general);
