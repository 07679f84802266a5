#pragma once

namespace ge {

template <class Left, class Right, class Product>
bool MulOverflow(Left left, Right right, Product& product)
{
    return __builtin_mul_overflow(left, right, &product);
}

template <class Left, class Right, class Sum>
bool AddOverflow(Left left, Right right, Sum& sum)
{
    return __builtin_add_overflow(left, right, &sum);
}

} // namespace ge
