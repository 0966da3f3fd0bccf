/* SSE intrinsics, and a function that asks for an instruction set of its own. */
#include "../hot.h"

#ifdef __x86_64__
#include <immintrin.h>

__attribute__((target("sse4.2"))) static uint64_t crc(uint64_t value) {
    return _mm_crc32_u64(0, value);
}

__attribute__((target("avx2"))) static uint64_t wide_sum(int round) {
    __m256i lanes = _mm256_set1_epi32(round);
    for (int i = 0; i < 3; i++)
        lanes = _mm256_hadd_epi32(lanes, _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, i));
    return _mm256_extract_epi64(lanes, 3) + _mm256_extract_epi32(lanes, 0);
}

static uint64_t intrinsics(int round) {
    __m128i bytes = _mm_set_epi64x((int64_t)noise(round, 0), (int64_t)noise(round, 1));
    __m128i sums = _mm_sad_epu8(bytes, _mm_slli_epi16(bytes, 3));
    sums = _mm_adds_epi16(sums, _mm_shuffle_epi32(_mm_madd_epi16(bytes, bytes), 0x1b));
    __m128 roots = _mm_max_ps(_mm_sqrt_ps(_mm_set1_ps((float)round)), _mm_set1_ps(9));
    uint64_t hash = mix(_mm_movemask_epi8(bytes), _mm_cvtsi128_si64(sums));
    if (__builtin_cpu_supports("avx2"))
        hash = mix(crc(hash), wide_sum(round));
    return mix(hash, _mm_cvtss_si32(roots));
}
#else
static uint64_t intrinsics(int round) {
    return noise(round, 0);
}
#endif

int main(void) {
    RUN_HOT(intrinsics);
    return 0;
}
