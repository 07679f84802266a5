#pragma once

#include "core/message.h"

#include <QString>

#include <string_view>

namespace opwright::model {

/// From UTF-8. The way back is `QString::toStdString`.
QString toQString(std::string_view text);
/// In the interface's language.
QString toQString(const Message& message);

} // namespace opwright::model
