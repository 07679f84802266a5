#include "core/files.h"
#include "cpp/preprocessor.h"

#include <cstdlib>

namespace opwright::cpp {

std::vector<std::string> sdkIncludeFolders(const std::string& home)
{
    std::vector<std::string> folders;
    for (const char* platform : {"", "/x86_64-linux", "/aarch64-linux", "/compiler"}) {
        for (const char* part : {"/include", "/pkg_inc", "/asc/include", "/ascendc/include",
                                 "/ascendc/include/highlevel_api", "/tikcpp/tikcfw"}) {
            std::string folder = home + platform + part;
            if (isFolder(folder))
                folders.push_back(std::move(folder));
        }
    }
    return folders;
}

std::vector<std::string> withSdkFolders(std::vector<std::string> folders)
{
    const char* home = std::getenv("ASCEND_HOME_PATH");
    if (home != nullptr && *home != '\0') {
        for (std::string& folder : sdkIncludeFolders(home))
            folders.push_back(std::move(folder));
    }
    return folders;
}

} // namespace opwright::cpp
