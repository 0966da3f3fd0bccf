/* The source of the stencils. It is never linked: extract.c cuts the code out of its object.
 *
 * Each function opens with a label and with empty assembly that "writes" every pinned register,
 * and ends in a jump that "reads" them. Between the two, clang is left to choose the instructions
 * for one operation. */
#include "jit/common/meaning.h"
#include "jit/common/stencils.h"

#if defined(__x86_64__) || defined(__aarch64__)

#define INLINE static inline __attribute__((always_inline))

typedef struct State {
    Slot pins[PIN_COUNT];
    char *frame;
    int64_t hole;
    void *hole_address;
} State;

#define DECLARE(index, name, number) register uint64_t pin##index __asm__(#name);
#define WRITTEN(index, name, number) "=r"(pin##index),
#define GATHER(index, name, number) state.pins[index].u64 = pin##index;
#define SCATTER(index, name, number)                                                               \
    register uint64_t pin##index __asm__(#name) = state->pins[index].u64;
#define READ(index, name, number) "r"(pin##index),

/* Nothing that clang computes in front of the label may outlive it, so all else is clobbered. */
#ifdef __aarch64__
#define FRAME_REGISTER "x29"
#define JUMP "b "
/* No instruction has room for a whole constant, so the hole is a register that is set before. */
#define DECLARE_HOLE register int64_t hole __asm__("x16")
#define WRITTEN_HOLE "=r"(hole),
#define HOLE_ADDRESS ((void *)hole)
#define OTHER_REGISTERS                                                                            \
    "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x17", "x18", "x24", "x25", "x26",       \
        "x27", "x28", "x30", "v0", "v1", "v2", "v3"
#else
#define FRAME_REGISTER "rbp"
#define JUMP "jmp "
extern char stencil_constant[] __attribute__((weak)); /* as it may be 0 */
extern _Alignas(Slot) char stencil_address[];
#define DECLARE_HOLE int64_t hole = (int64_t)stencil_constant
#define WRITTEN_HOLE
#define HOLE_ADDRESS stencil_address
#define OTHER_REGISTERS "rcx", "r11", "xmm0", "xmm1", "xmm2", "xmm3"
#endif

INLINE State begin(int number) {
    PINNED_REGISTERS(DECLARE)
    register char *frame __asm__(FRAME_REGISTER);
    DECLARE_HOLE;
    __asm__ volatile("stencil_%c[number]:"
                     : PINNED_REGISTERS(WRITTEN) WRITTEN_HOLE "=r"(frame)
                     : [number] "i"(number)
                     : OTHER_REGISTERS, "memory");
    State state = {.frame = frame, .hole = hole, .hole_address = HOLE_ADDRESS};
    PINNED_REGISTERS(GATHER)
    return state;
}

#define DEFINE_EXIT(name)                                                                          \
    INLINE void go_to_##name(const State *state) {                                                 \
        PINNED_REGISTERS(SCATTER)                                                                  \
        register char *frame __asm__(FRAME_REGISTER) = state->frame;                               \
        __asm__ volatile(JUMP "stencil_" #name : : PINNED_REGISTERS(READ) "r"(frame) : "memory");  \
    }
DEFINE_EXIT(next)
DEFINE_EXIT(target)

/* clang takes this jump to fall through. It is said to be likely, so that it stays in line and the
 * stencil ends in the other, which can then be cut off. */
INLINE void jump_if(const State *state, bool condition) {
    if (__builtin_expect(condition, 1))
        go_to_target(state);
}

INLINE Slot operand(const State *state, int y) {
    if (y == Y_IN_SLOT)
        return *(const Slot *)(state->frame + state->hole);
    return y == Y_CONSTANT ? (Slot){.i64 = state->hole} : state->pins[y];
}

#define X (state->pins[x])
#define Y operand(state, y)
#define THIRD (state->pins[PIN_Y])
#define BODY(family) INLINE void body_##family(State *state, MAYBE_UNUSED int x, MAYBE_UNUSED int y)

#define STENCIL(family, x, y)                                                                      \
    __attribute__((used)) static void make_##family##_##x##_##y(void) {                            \
        State state = begin(STENCIL_NUMBER(family, x, y));                                         \
        body_##family(&state, x, y);                                                               \
        go_to_next(&state);                                                                        \
        __builtin_unreachable();                                                                   \
    }

/* clang-format off */
#define Y_IN_REGISTERS(family, x) \
    STENCIL(family, x, 0) STENCIL(family, x, 1) STENCIL(family, x, 2) STENCIL(family, x, 3) \
    STENCIL(family, x, 4) STENCIL(family, x, 5) STENCIL(family, x, 6) STENCIL(family, x, 7) \
    STENCIL(family, x, 8) STENCIL(family, x, 9) STENCIL(family, x, PIN_Y)
#define Y_ANYWHERE(family, x) \
    Y_IN_REGISTERS(family, x) STENCIL(family, x, Y_IN_SLOT) STENCIL(family, x, Y_CONSTANT)
#define Y_UNUSED(family, x) STENCIL(family, x, PIN_Y)
#define X_IN_REGISTERS(family, ys) \
    ys(family, 0) ys(family, 1) ys(family, 2) ys(family, 3) ys(family, 4) \
    ys(family, 5) ys(family, 6) ys(family, 7) ys(family, 8) ys(family, 9)
/* clang-format on */

/* Every family has the stencils whose `x` is PIN_X. */
#define FAMILY(family, ys, ...)                                                                    \
    BODY(family) {                                                                                 \
        __VA_ARGS__;                                                                               \
    }                                                                                              \
    ys(family, PIN_X)
#define WHOLE_FAMILY(family, ys, ...) FAMILY(family, ys, __VA_ARGS__) X_IN_REGISTERS(family, ys)

#define OP(name, ...)
#define VALUE_OP(name, ...) FAMILY(OP_##name, Y_ANYWHERE, X = compute_##name(X, Y))
#define MULTIPLY_ADD_OP(name, ...) FAMILY(OP_##name, Y_ANYWHERE, X = compute_##name(X, Y, THIRD))
#define COMPARE_OP(name, test)                                                                     \
    VALUE_OP(is_##name, test)                                                                      \
    FAMILY(OP_branch_##name, Y_ANYWHERE, jump_if(state, !compute_is_##name(X, Y).i64))
#define LOAD_OP(name, type)                                                                        \
    WHOLE_FAMILY(OP_load_##name, Y_IN_REGISTERS, X = read_##name(Y.pointer + state->hole))
#define STORE_OP(name, type)                                                                       \
    WHOLE_FAMILY(OP_store_##name, Y_IN_REGISTERS, write_##name(Y.pointer + state->hole, X))
#include "jit/common/opcodes.def"

/* The commonest operations have the rest too. Any other costs a move on each side. */
/* clang-format off */
#define COMMON(name) X_IN_REGISTERS(OP_##name, Y_ANYWHERE)
COMMON(add_i32) COMMON(sub_i32) COMMON(mul_i32) COMMON(shl_i32) COMMON(lshr_i32)
COMMON(add_i64) COMMON(sub_i64) COMMON(shl_i64) COMMON(lshr_i64)
COMMON(and) COMMON(or) COMMON(xor)
COMMON(branch_eq) COMMON(branch_ne) COMMON(branch_slt) COMMON(branch_sle) COMMON(branch_ult)
COMMON(branch_ule)

WHOLE_FAMILY(OP_address, Y_IN_REGISTERS, X.pointer = Y.pointer + state->hole)
WHOLE_FAMILY(FAMILY_SIGN_EXTEND_32, Y_IN_REGISTERS, X = extend_sign(Y, 32))
WHOLE_FAMILY(FAMILY_ZERO_EXTEND_32, Y_IN_REGISTERS, X = extend_zero(Y, 32))
FAMILY(FAMILY_SIGN_EXTEND_16, Y_IN_REGISTERS, X = extend_sign(Y, 48))
FAMILY(FAMILY_ZERO_EXTEND_16, Y_IN_REGISTERS, X = extend_zero(Y, 48))
FAMILY(FAMILY_SIGN_EXTEND_8, Y_IN_REGISTERS, X = extend_sign(Y, 56))
FAMILY(FAMILY_ZERO_EXTEND_8, Y_IN_REGISTERS, X = extend_zero(Y, 56))
FAMILY(OP_sign_extend, Y_IN_REGISTERS, X = extend_sign(Y, (Word)state->hole))
FAMILY(OP_zero_extend, Y_IN_REGISTERS, X = extend_zero(Y, (Word)state->hole))

#define SCALED(scale) \
    WHOLE_FAMILY(FAMILY_SCALE_##scale, Y_IN_REGISTERS, THIRD.pointer = add_scaled(X.pointer, Y, scale))
SCALED(1) SCALED(2) SCALED(4) SCALED(8)

FAMILY(OP_select, Y_ANYWHERE, X = choose(THIRD, X, Y))
FAMILY(FAMILY_COUNT_CHOICE, Y_UNUSED, count_choice(THIRD, state->hole_address))
WHOLE_FAMILY(OP_profile_value, Y_UNUSED, 
    jump_if(state, !is_usual(state->hole_address, X.i64)); count_usual(state->hole_address))
FAMILY(FAMILY_COUNT_ONE, Y_UNUSED, RELAXED_ADD(*(Count *)state->hole_address, 1))
FAMILY(FAMILY_COUNT_CALL, Y_UNUSED, jump_if(state, reaches_limit(state->hole_address)))
FAMILY(FAMILY_COUNT_EDGE, Y_UNUSED, jump_if(state, !reaches_limit(state->hole_address)))
FAMILY(FAMILY_COUNT_DOWN, Y_UNUSED, Count *count = state->hole_address;
    jump_if(state, !RELAXED_LOAD(*count)); RELAXED_ADD(*count, UINT32_MAX))
FAMILY(FAMILY_JUMP_IF_LOW, Y_UNUSED, jump_if(state, X.u64 < *(const uint64_t *)state->hole_address))
/* x is the stack pointer. A token from another tier, or from a caller, frees nothing. */
FAMILY(OP_stack_restore, Y_ANYWHERE, X = Y.u64 - X.u64 < (uintptr_t)state->frame - X.u64 ? Y : X)
FAMILY(OP_unreachable, Y_UNUSED, (void)state; __builtin_trap())
/* clang-format on */

#endif
