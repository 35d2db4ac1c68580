#pragma once

#include <cstdio>
#include <string_view>
#include <system_error>

namespace ligar::cli {

/// Turns a closed pipe or a file size limit into a failed write, and keeps a closed standard
/// stream's number from going to the next file that is opened. Call it before opening any.
void secureStandardStreams();

/// Writes and flushes. A failure is only returned, since it is no reason to give up any work.
std::error_code writeStream(std::FILE* stream, std::string_view text);

}  // namespace ligar::cli
