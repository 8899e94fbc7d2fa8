/* A library for LD_PRELOAD with which every file system fails to create hard links, as SMB and FUSE mounts do. */
#include <errno.h>

int link(const char *, const char *) {
    errno = EPERM;
    return -1;
}

int linkat(int, const char *, int, const char *, int) {
    errno = EPERM;
    return -1;
}
