/* The part of POSIX's header that win_iconv.c implements. */
#pragma once

#include <stddef.h>

extern "C" {
typedef void* iconv_t;
iconv_t iconv_open(const char* to, const char* from);
size_t iconv(iconv_t descriptor, char** in, size_t* in_left, char** out, size_t* out_left);
int iconv_close(iconv_t descriptor);
}
