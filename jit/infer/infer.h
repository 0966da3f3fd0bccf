/* What aotjit-cc does with the branches of a prepared module. */
#pragma once

#include "jit/infer/model.h"

/* Gives them the weights that the model predicts. Nothing else changes, so no prediction can make
 * a program wrong. With `prints`, each weight is also a line on standard error. */
void infer_weights(const Ir *ir, const Model *model, bool prints);

/* Adds them to a file for the trainer, a line each:
 *
 *     FUNCTION NODE CHANCE_BY_LLVM [| TRAIT... | TRAIT...]
 *
 * Returns an error or NULL. */
const char *infer_save_branches(const Ir *ir, const char *path);
