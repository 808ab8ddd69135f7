#include "numeral.h"

#include "base/digits.h"

#define LEAST_ROUNDED INT64_C(100000000000)

typedef struct {
    span whole, fraction;
    bool has_exponent;
    int64_t exponent;
} numeral;

static bool take_any_of(span *rest, const char *characters)
{
    if (rest->length == 0 || !span_has(span_of(characters), rest->at[0]))
        return false;
    *rest = span_skip(*rest, 1);
    return true;
}

static bool take_digits(span *rest, span *digits)
{
    *digits = digits_at_start(*rest);
    *rest = span_skip(*rest, digits->length);
    return digits->length > 0;
}

static bool split(span rest, bool is_url_encoded, numeral *parts)
{
    if (!take_digits(&rest, &parts->whole))
        return false;
    if (take_any_of(&rest, ".") && !take_digits(&rest, &parts->fraction))
        return false;
    parts->has_exponent = take_any_of(&rest, "eE");
    if (!parts->has_exponent)
        return rest.length == 0;
    const bool is_negative = take_any_of(&rest, "-");
    if (!is_negative)
        take_any_of(&rest, is_url_encoded ? "+ " : "+");
    if (!digits_read(rest, &parts->exponent))
        return false;
    parts->exponent = MIN(parts->exponent, INT32_MAX) * (is_negative ? -1 : 1);
    return true;
}

static int64_t with_digit(int64_t number, int digit)
{
    return number > (INT64_MAX - digit) / 10 ? INT64_MAX : number * 10 + digit;
}

/* Returns false if a digit after the true place of the point is not 0. */
static bool evaluate(const numeral *parts, int64_t *number)
{
    const int64_t before = (int64_t)parts->whole.length;
    const int64_t count = before + (int64_t)parts->fraction.length;
    const int64_t point = before + parts->exponent;
    *number = 0;
    for (int64_t i = 0; i < count; i++) {
        const int digit = (i < before ? parts->whole.at[i] : parts->fraction.at[i - before]) - '0';
        if (i < point)
            *number = with_digit(*number, digit);
        else if (digit != 0)
            return false;
    }
    for (int64_t i = count; i < point && i <= count + MOST_DIGITS; i++)
        *number = with_digit(*number, 0);
    return true;
}

numeral_kind numeral_read(span text, bool is_url_encoded, int64_t *number)
{
    numeral parts = {0};
    if (!split(text, is_url_encoded, &parts))
        return NUMERAL_NONE;
    if (!parts.has_exponent && parts.whole.length <= 3 && parts.whole.at[0] != '0' &&
        parts.fraction.length == 3)
        return NUMERAL_MAY_BE_THOUSANDS;
    if (!evaluate(&parts, number))
        return NUMERAL_FRACTION;
    return parts.has_exponent && *number >= LEAST_ROUNDED ? NUMERAL_MAY_BE_ROUNDED : NUMERAL_WHOLE;
}
