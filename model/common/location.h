#pragma once

#include "core/source_text.h"

#include <QString>

#include <cstdint>

namespace opwright::model {

enum class PageId : std::uint8_t { Ini, Layout, Stub, Tiling, Learn, Files };

/// A file or folder by its absolute path, and perhaps a place in it.
struct Location
{
    QString path;
    Position position;
};

/// Something that "Go to anything" finds by name, such as an operator or a struct.
struct Symbol
{
    QString name;
    /// What it is, in a word or two.
    QString kind;
    /// `Files` stands for the page that the file belongs on.
    PageId page = PageId::Ini;
    Location location;
};

} // namespace opwright::model
