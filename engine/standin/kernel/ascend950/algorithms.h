#pragma once

#include "../functions.h"

// On a 950 many math calls can be told which algorithm to use. The results here are the same for
// all. NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_ALGORITHMS(Name, ...)                                                              \
    enum class Name##Algo : uint8_t{__VA_ARGS__};                                                  \
    struct Name##Config                                                                            \
    {                                                                                              \
        Name##Algo algo{};                                                                         \
        uint32_t iterationNum = 0;                                                                 \
    };

#define STANDIN_PRECISIONS(Name)                                                                   \
    STANDIN_ALGORITHMS(Name, INTRINSIC, DIFF_COMPENSATION, FAST_INVERSE, PRECISION_1ULP_FTZ_TRUE,  \
                       PRECISION_1ULP_FTZ_FALSE, PRECISION_0ULP_FTZ_TRUE,                          \
                       PRECISION_0ULP_FTZ_FALSE)

#define STANDIN_WITH_PRECISION(Name)                                                               \
    STANDIN_PRECISIONS(Name)                                                                       \
    template <class T, const Name##Config&, class... Rest>                                         \
    void Name(const LocalTensor<T>& dst, const Rest&... rest)                                      \
    {                                                                                              \
        Name<T>(dst, rest...);                                                                     \
    }                                                                                              \
    template <class T, bool isSetMask, const Name##Config&, class... Rest>                         \
    void Name(const LocalTensor<T>& dst, const Rest&... rest)                                      \
    {                                                                                              \
        Name<T, isSetMask>(dst, rest...);                                                          \
    }

#define STANDIN_WITH_ALGORITHM(Name, ...)                                                          \
    STANDIN_ALGORITHMS(Name, __VA_ARGS__)                                                          \
    template <class T, bool isReuseSource, const Name##Config&, class... Rest>                     \
    void Name(const LocalTensor<T>& dst, const Rest&... rest)                                      \
    {                                                                                              \
        Name<T>(dst, rest...);                                                                     \
    }
// NOLINTEND(bugprone-macro-parentheses)

namespace AscendC {

STANDIN_WITH_PRECISION(Div)
STANDIN_WITH_PRECISION(Exp)
STANDIN_WITH_PRECISION(Ln)
STANDIN_WITH_PRECISION(Reciprocal)
STANDIN_WITH_PRECISION(Sqrt)
STANDIN_WITH_PRECISION(Rsqrt)
STANDIN_PRECISIONS(Log)
STANDIN_PRECISIONS(Log2)
STANDIN_PRECISIONS(Log10)

STANDIN_WITH_ALGORITHM(Sin, POLYNOMIAL_APPROXIMATION, RADIAN_REDUCTION)
STANDIN_WITH_ALGORITHM(Cos, POLYNOMIAL_APPROXIMATION, RADIAN_REDUCTION)
STANDIN_WITH_ALGORITHM(Atan, TAYLOR_EXPANSION, POLYNOMIAL_APPROXIMATION)
STANDIN_WITH_ALGORITHM(Tanh, INTRINSIC, SUBSECTION_COMPENSATION)
STANDIN_WITH_ALGORITHM(Erf, PADE_APPROXIMATION, SUBSECTION_POLYNOMIAL_APPROXIMATION)
STANDIN_WITH_ALGORITHM(Fmod, NORMAL, ITERATION_COMPENSATION)
STANDIN_WITH_ALGORITHM(Power, INTRINSIC, DOUBLE_FLOAT_TECH)

constexpr uint32_t FMOD_ITERATION_NUM_MAX = 11;

} // namespace AscendC
