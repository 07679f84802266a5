#pragma once

#include "model/common/location.h"

#include <QList>

namespace opwright::model {

/// The `limit` best of the symbols that match every word of `query`, in their name or else their
/// path. Whole names come first, then beginnings, parts, and letters in order.
QList<Symbol> searchSymbols(const QList<Symbol>& symbols, const QString& query, int limit);

} // namespace opwright::model
