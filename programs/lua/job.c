/* A fresh Lua state runs a script, which gets the round's number and returns a whole number. */
#include "job.h"

#include <lauxlib.h>
#include <lualib.h>

uint64_t job_round(Input input, int round) {
    lua_State *lua = luaL_newstate();
    luaL_openlibs(lua);
    if (luaL_loadbuffer(lua, input.bytes, input.size, "script") != LUA_OK)
        job_require(false, lua_tostring(lua, -1));
    lua_pushinteger(lua, round);
    if (lua_pcall(lua, 1, 1, 0) != LUA_OK)
        job_require(false, lua_tostring(lua, -1));
    const lua_Integer result = lua_tointeger(lua, -1);
    lua_close(lua);
    return (uint64_t)result;
}
