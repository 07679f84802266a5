#pragma once

#include "tiling/sweep/session.h"

// The stored form of a session. Every later release must read what is written here.
namespace opwright::tiling {

inline constexpr int sessionVersion = 1;

/// For a file at `path`. An operator near that file is named relative to it, so that the two can
/// be moved or handed on together.
std::string sessionText(const Session& session, const std::string& path);
Result<> saveSession(const Session& session, const std::string& path);

/// Whether the file says that it is a session, be it a good or a broken one.
bool isSessionFile(const std::string& path);
/// Errors name the file, and the line and member that is wrong.
Result<Session> readSession(const Source& source);
Result<Session> loadSession(const std::string& path);

} // namespace opwright::tiling
