// What C does otherwise than Python. Every translated program starts with this.

typedef long long word;
typedef unsigned long long bits;
#if WIDE_WORDS == 1
typedef bits wide;
#else
typedef unsigned __int128 wide __attribute__((aligned(8)));
#endif

#define INLINE static inline __attribute__((always_inline))
#define EXPORT(name) __attribute__((export_name(#name)))

// For a build with checks.
#define FITS(operation, a, b) !__builtin_##operation##_overflow(a, b, &(word){0})
#define CAN_DIVIDE(a, b) (b > 0 ? b <= 1ll << 62 : FITS(sub, 0, a) && FITS(sub, 0, b))

static int last_fault;
EXPORT(fault) int fault(void) { return last_fault; }

static _Noreturn void fail(int number) {
  last_fault = number;
  __builtin_trap();
}

// C rounds a quotient towards zero, and Python rounds it down.
INLINE word floor_divide(word number, word divisor) {
  int known = __builtin_constant_p(divisor);
  if (!known && __builtin_expect(!((number | divisor) >> 32), 1))  // 32 bits divide quickest
    return (unsigned)number / (unsigned)divisor;
  if (divisor < 0) number = -number, divisor = -divisor;
  if (known && __builtin_popcountll(divisor) == 1) return number >> __builtin_ctzll(divisor);
  word sign = number >> 63;
  return (word)((bits)(number ^ sign) / (bits)divisor) ^ sign;
}

// Going round a board, a table or a deck seldom needs a division.
INLINE word modulo(word number, word divisor) {
  if (!__builtin_constant_p(divisor) && divisor > 0 && (bits)number < 2 * (bits)divisor)
    return number < divisor ? number : number - divisor;
  return number - floor_divide(number, divisor) * divisor;
}

INLINE word word_min(word a, word b) { return a < b ? a : b; }
INLINE word word_max(word a, word b) { return a > b ? a : b; }
INLINE word word_abs(word a) { return a < 0 ? -a : a; }

INLINE word length_of(bits a) { return a ? 64 - __builtin_clzll(a) : 0; }
INLINE word word_bit_count(word a) { return __builtin_popcountll(word_abs(a)); }
INLINE word word_bit_length(word a) { return length_of(word_abs(a)); }

INLINE bits high_of(wide a) { return a >> 32 >> 32; }

INLINE word wide_bit_count(wide a) {
  return __builtin_popcountll(a) + __builtin_popcountll(high_of(a));
}

INLINE word wide_bit_length(wide a) {
  return high_of(a) ? 64 + length_of(high_of(a)) : length_of(a);
}
