#pragma once

#include <string_view>

// How the vendor's operator trees name their folders and files.
namespace opwright::tree {

inline constexpr std::string_view hostFolderName = "op_host";
inline constexpr std::string_view kernelFolderName = "op_kernel";

bool isIniName(std::string_view name);
bool isHeaderName(std::string_view name);
/// C++, or the vendor's dialects of it for kernels.
bool isSourceName(std::string_view name);
/// The folder that holds a test's folder, with its slash; "" for a file that is no test's.
std::string_view testedFolder(std::string_view path);
/// It lies in a folder of tests, below `root`.
bool isTestPath(std::string_view path, std::string_view root = {});

} // namespace opwright::tree
