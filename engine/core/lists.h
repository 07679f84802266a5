#pragma once

#include <algorithm>
#include <vector>

namespace opwright {

/// Adds `item` at the end, unless the list has it. For short lists whose order matters.
template <typename Item>
void addOnce(std::vector<Item>& list, std::type_identity_t<Item> item)
{
    if (std::ranges::find(list, item) == list.end())
        list.push_back(std::move(item));
}

} // namespace opwright
