// HTTP, by libmicrohttpd. One thread serves every connection and waits for none of them, so the
// routes need no locks, and of two moves made at once one simply comes first.
#pragma once

#include <atomic>

#include "online/server/routes.hpp"
#include "online/server/socket.hpp"

namespace ttt::online {

// Returns within a moment of `stop` being set.
void serve_http(const ListeningSocket& socket, Routes& routes, const std::atomic<bool>& stop,
                const Quotas& quotas = {});

}  // namespace ttt::online
