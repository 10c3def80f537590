// There is no network, by whichever library a preview tries to reach one.

#include "World.h"

#include <errno.h>
#include <netdb.h>
#include <sys/socket.h>

int socket(int family, int type, int protocol) {
  if (family != AF_INET && family != AF_INET6) return ORIGINAL(socket)(family, type, protocol);
  errno = ENETDOWN;
  return -1;
}

int getaddrinfo(const char *restrict host, const char *restrict service,
                const struct addrinfo *restrict hints, struct addrinfo **restrict results) {
  return EAI_FAIL;
}
