#pragma once

#include "model/common/location.h"

#include <QIcon>

#include <array>

namespace opwright::views {

inline constexpr std::array allPages{model::PageId::Ini,   model::PageId::Layout,
                                     model::PageId::Stub,  model::PageId::Tiling,
                                     model::PageId::Learn, model::PageId::Files};

/// As `--page` and the settings name it.
QString pageKey(model::PageId page);
std::optional<model::PageId> pageByKey(const QString& key);
QString pageTitle(model::PageId page);
QIcon pageIcon(model::PageId page);

} // namespace opwright::views
