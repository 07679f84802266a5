#pragma once

#include "tuples.h"

namespace standin::device::simt {

template <class T>
struct Parts
{
    static constexpr Element element = elementOf<T>;
    static constexpr int count = 1;
};
template <class T>
struct Parts<Pair<T>>
{
    static constexpr Element element = elementOf<T>;
    static constexpr int count = 2;
};

template <class T>
T updated(Update kind, const volatile T* address, const T& value, const T& expected)
{
    T old;
    update(kind, const_cast<T*>(address), Parts<T>::element, Parts<T>::count, &value, &expected,
           &old);
    return old;
}

} // namespace standin::device::simt

// Each gives the value that was there before.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_ATOMIC(Name, kind)                                                                 \
    template <class T>                                                                             \
    T Name(volatile T* address, standin::device::Same<T> value)                                    \
    {                                                                                              \
        return standin::device::simt::updated<T>(standin::device::simt::Update::kind, address,     \
                                                 value, value);                                    \
    }
#define STANDIN_ATOMIC_SWAP(Name)                                                                  \
    template <class T>                                                                             \
    T Name(volatile T* address, standin::device::Same<T> expected, standin::device::Same<T> value) \
    {                                                                                              \
        return standin::device::simt::updated<T>(standin::device::simt::Update::CompareExchange,   \
                                                 address, value, expected);                        \
    }
// NOLINTEND(bugprone-macro-parentheses)

STANDIN_ATOMIC(asc_atomic_add, Add)
STANDIN_ATOMIC(asc_atomic_sub, Subtract)
STANDIN_ATOMIC(asc_atomic_max, Max)
STANDIN_ATOMIC(asc_atomic_min, Min)
STANDIN_ATOMIC(asc_atomic_and, And)
STANDIN_ATOMIC(asc_atomic_or, Or)
STANDIN_ATOMIC(asc_atomic_xor, Xor)
STANDIN_ATOMIC(asc_atomic_exch, Exchange)
STANDIN_ATOMIC(asc_atomic_inc, Increment)
STANDIN_ATOMIC(asc_atomic_dec, Decrement)
STANDIN_ATOMIC_SWAP(asc_atomic_cas)

namespace AscendC {

STANDIN_ATOMIC(AtomicAdd, Add)
STANDIN_ATOMIC(AtomicMax, Max)
STANDIN_ATOMIC(AtomicMin, Min)
STANDIN_ATOMIC(AtomicExch, Exchange)
STANDIN_ATOMIC_SWAP(AtomicCas)

namespace Simt {

using AscendC::AtomicAdd;
using AscendC::AtomicCas;
using AscendC::AtomicExch;
using AscendC::AtomicMax;
using AscendC::AtomicMin;
STANDIN_ATOMIC(AtomicSub, Subtract)
STANDIN_ATOMIC(AtomicAnd, And)
STANDIN_ATOMIC(AtomicOr, Or)
STANDIN_ATOMIC(AtomicXor, Xor)
STANDIN_ATOMIC(AtomicInc, Increment)
STANDIN_ATOMIC(AtomicDec, Decrement)

} // namespace Simt
} // namespace AscendC
