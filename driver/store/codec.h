/* A run's structs as JSON, and back. The decoders check what the analysis relies on. */
#pragma once

#include "driver/store/run.h"

json_t *codec_encode_plan(const Run *run);
json_t *codec_encode_group(const Group *group);

/* Fills `run`. On false, `problem` says what is wrong, and `run` is fit only to be freed. */
bool codec_decode_plan(json_t *json, Run *run, json_error_t *problem);

/* A group of `run`, which the caller owns; or NULL with `problem` set. */
Group *codec_decode_group(json_t *json, const Run *run, json_error_t *problem);
