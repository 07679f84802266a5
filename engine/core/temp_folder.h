#pragma once

#include "core/result.h"

#include <string>
#include <utility>

namespace opwright {

/// A private folder in the system's temporary one, removed with all it holds.
class TempFolder
{
public:
    static Result<TempFolder> create();

    TempFolder(TempFolder&& other) noexcept
        : m_path(std::exchange(other.m_path, {}))
    {
    }
    TempFolder& operator=(TempFolder&&) = delete;
    ~TempFolder();

    const std::string& path() const { return m_path; }

private:
    explicit TempFolder(std::string path)
        : m_path(std::move(path))
    {
    }

    std::string m_path;
};

} // namespace opwright
