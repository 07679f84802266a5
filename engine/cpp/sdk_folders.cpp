#include "core/files.h"
#include "core/process.h"
#include "cpp/preprocessor.h"

namespace opwright::cpp {

std::vector<std::string> withSdkFolders(std::vector<std::string> folders)
{
    const std::string home = environmentVariable("ASCEND_HOME_PATH");
    if (home.empty())
        return folders;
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

} // namespace opwright::cpp
