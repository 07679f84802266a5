#pragma once

#include "core/json.h"

// Changes to a project's `.opwright.json`.
namespace opwright::tree {

/// The file whose settings hold for `folder`. If there is none yet, where it belongs: in `project`
/// if the folder lies in that, or else in the folder.
std::string settingsFileFor(const std::string& folder, const std::string& project);

/// What the file holds, as it is written there. One that does not exist holds only its version.
Result<Json> readSettingsJson(const std::string& path);
/// Merges `patch` into the file, in which a null removes a member. Writes nothing where the
/// result could not be read again, or where the patch names a folder that is not what it should be.
Result<> patchSettings(const std::string& path, const Json& patch);

} // namespace opwright::tree
