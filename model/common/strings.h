#pragma once

#include "core/message.h"

#include <QStringList>

#include <span>
#include <string_view>
#include <vector>

namespace opwright::model {

/// From UTF-8. The way back is `QString::toStdString`.
QString toQString(std::string_view text);
/// In the interface's language.
QString toQString(const Message& message);

QStringList toQStringList(std::span<const std::string> texts);
std::vector<std::string> toStdStringList(const QStringList& texts);

/// Users' text as a tool tip, in which it cannot be taken for HTML.
QString plainToolTip(const QString& text);
/// Users' text for a menu, a button or a tab, in which `&` would mark a key.
QString withoutMnemonics(QString text);
/// Relative to `folder` if it lies below it, and else as it is.
QString pathWithin(const QString& folder, const QString& path);

} // namespace opwright::model
