-- Plays a level exported from Marchline as Routes in JSON. Copy it into your game. MIT licence.
--
--   local march = marchline.new(marchline.load("routes.json"))
--   march:update(secondsSinceLastFrame)
--   for _, enemy in ipairs(march.enemies) do draw(enemy.x, enemy.y, enemy.heading) end
--
-- Positions, speeds and headings are in the units and axes that were chosen for the export.
-- Waves and a group's enemies are numbered from 0, as in the file. It runs on LuaJIT and Lua 5.1 to 5.4.

local marchline = {}

local EPSILON = 1e-9 -- A moment this close before a spawn, tick, waypoint or exit counts as on it.
local GOLDEN_STEP = (math.sqrt(5) - 1) / 2 -- Lanes this far apart never bunch up.
local MOST_SPAWNS = 100000 -- Any more that are due come with the next updates.
local ADVICE = " In Marchline, export Routes as JSON, and load that file."
local NOWHERE = { x = 0, y = 0 }

local min, max, floor, huge = math.min, math.max, math.floor, math.huge
local atan2 = math.atan2 or math.atan

-- A finite number of zero or more, whatever was given.
local function amount(value) return value > 0 and min(value, 1e9) or 0 end

local function overlay(under, over)
  local result = {}
  for key, value in pairs(under or {}) do result[key] = value end
  for key, value in pairs(over or {}) do result[key] = value end
  return result
end

-- Reading ------------------------------------------------------------------------------------------------------------

local ESCAPES = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local WORDS = { ["true"] = true, ["false"] = false }

-- Lua 5.1 has no utf8.char. Each further byte takes six bits, and leaves less room in the first.
local function utf8Of(code)
  local tail, room = "", 128
  while code >= room do
    tail, code, room = string.char(128 + code % 64) .. tail, floor(code / 64), room == 128 and 32 or room / 2
  end
  return string.char(tail == "" and code or 256 - 2 * room + code) .. tail
end

--- Reads the text of a routes file as a table, which any number of marches may play.
function marchline.parse(text)
  local at = text:sub(1, 3) == "\239\187\191" and 4 or 1
  local function take(pattern)
    local _, last, found = text:find(pattern, at)
    at = last and last + 1 or at
    return found
  end
  local function expect(found)
    if found then return found end
    local _, breaks = text:sub(1, at):gsub("\n", "")
    error("This file cannot be read as JSON, at line " .. breaks + 1 .. "." .. ADVICE, 0)
  end
  local function escape()
    local hex = take("^u(%x%x%x%x)")
    if not hex then
      local letter = expect(take('^(["\\/bfnrt])'))
      return ESCAPES[letter] or letter
    end
    local code, low = tonumber(hex, 16), hex:find("^[dD][89abAB]") and take("^\\u([dD][c-fC-F]%x%x)")
    return utf8Of(low and 0x10000 + (code - 0xD800) * 0x400 + tonumber(low, 16) - 0xDC00 or code)
  end
  local function restOfString()
    local parts = { take('^([^"\\]*)') }
    while expect(take("^(.)")) == "\\" do
      parts[#parts + 1] = escape() .. take('^([^"\\]*)')
    end
    return table.concat(parts)
  end
  local function value(depth)
    local opening = take('^%s*(["%[{]?)')
    if opening == '"' then return restOfString() end
    if opening == "" then
      local word = expect(take("^([%w.+-]+)"))
      if word == "null" or WORDS[word] ~= nil then return WORDS[word] end
      return expect(tonumber(word))
    end
    local result, closing = {}, opening == "{" and "^%s*(})" or "^%s*(%])"
    if take(closing) then return result end
    expect(depth < 100)
    repeat
      local key = #result + 1
      if opening == "{" then
        key = expect(take('^%s*(")')) and restOfString()
        expect(take("^%s*(:)"))
      end
      result[key] = value(depth + 1)
    until not take("^%s*(,)")
    return expect(take(closing)) and result
  end
  local level = value(0)
  expect(take("^%s*()") > #text)
  return level
end

--- Reads a routes file. In LÖVE the path is within the game's folder or .love file.
function marchline.load(path)
  if love then return marchline.parse(assert(love.filesystem.read(path))) end
  local file = assert(io.open(path, "rb"))
  local text = file:read("*a")
  file:close()
  return marchline.parse(text)
end

local function check(level, wave)
  local format = type(level) == "table" and level.format
  if format ~= "marchline-routes" then
    error((format == "marchline" and "This is a level file." or "This is not a routes file.") .. ADVICE, 3)
  elseif level.version ~= 1 then
    error("This file is from a newer Marchline. Get its marchline.lua too.", 3)
  elseif wave and not level.waves[wave + 1] then
    error("The level has no wave at index " .. wave .. ". The first wave is 0.", 3)
  end
end

-- Routes -------------------------------------------------------------------------------------------------------------

-- A leg runs from one waypoint to the next, through any curve samples. An exit is a leg of one point.
local function newLeg(start)
  local leg = { points = { start }, directions = {}, marks = { 0 }, length = 0 }
  leg.wait, leg.speedFactor = start.wait or 0, start.speedFactor or 1
  return leg
end

local function extend(leg, point)
  local last = leg.points[#leg.points]
  local x, y = point.x - last.x, point.y - last.y
  local length = math.sqrt(x * x + y * y)
  leg.length, leg.teleport = leg.length + length, leg.points[1].teleport
  table.insert(leg.points, point)
  table.insert(leg.marks, leg.length)
  table.insert(leg.directions, length > 0 and { x = x / length, y = y / length } or NOWHERE)
end

-- Gives each leg the bisector of the corner that it starts at, and the way that one who stands there faces.
local function turnCorners(legs, loop)
  local before, after
  for _, leg in ipairs(legs) do
    leg.before = before
    if leg.teleport or leg.length > 0 then before = not leg.teleport and leg.directions[#leg.directions] end
  end
  -- The end of a loop leads to its start, which the first pass finds.
  for _, first in ipairs({ loop or #legs, 1 }) do
    for i = #legs, first, -1 do
      local leg = legs[i]
      if leg.teleport or leg.length > 0 then after = not leg.teleport and leg.directions[1] end
      local into, out = leg.before or NOWHERE, after or NOWHERE
      local x, y = into.x + out.x, into.y + out.y
      local size = max(1, math.sqrt(x * x + y * y))
      leg.corner = { x = x / size, y = y / size }
      leg.facing = after or leg.before or leg.directions[1] or NOWHERE
    end
  end
end

local function newRoute(data)
  local points, legs, loop = data.points, {}, nil
  local function add(point)
    if #legs > 0 then extend(legs[#legs], point) end
    if not point.curve then table.insert(legs, newLeg(point)) end
  end
  for i = 1, data.loopTo and #points - 1 or #points do add(points[i]) end
  if data.loopTo then
    -- A loop is laid out twice, because lanes bend differently on the way into it.
    loop = #legs + 1
    for i = data.loopTo + 1, #points do add(points[i]) end
    table.remove(legs)
  end
  for i, leg in ipairs(legs) do leg.next = legs[i + 1] or legs[loop] end
  turnCorners(legs, loop)
  return { first = legs[1], loop = legs[loop] }
end

-- The direction that lanes lie square to. It turns to a corner's bisector within `swing` of a waypoint.
local function along(leg, i, distance, swing)
  local into, out = leg.directions[max(1, i - 1)], leg.directions[min(#leg.directions, i)]
  local left = leg.length - distance
  local corner = distance < left and leg.corner or leg.next.corner
  local square = min(1, min(distance, left) / min(swing, leg.length / 2))
  return corner.x * (1 - square) + (into.x + out.x) / 2 * square,
    corner.y * (1 - square) + (into.y + out.y) / 2 * square
end

-- Enemies ------------------------------------------------------------------------------------------------------------

local Enemy = {}
Enemy.__index = Enemy

local function enter(walk, leg)
  walk.leg, walk.segment, walk.distance, walk.held = leg, 1, 0, leg.wait
  if walk.snap then walk.held = math.ceil(leg.wait * walk.rate - EPSILON) + (leg.next and 0 or 1) end
end

local function newEnemy(march, wave, group, index)
  local level, kind, spread = march._level, march._kinds[group.enemy], group.spread or 0
  local snap = level.movement == "snap"
  local walk = {
    wave = wave,
    route = march._routes[group.routes[index % #group.routes + 1] + 1],
    lane = (((group.firstLane or 0) + index * GOLDEN_STEP) % 1 - 0.5) * spread * (level.yAxis == "up" and -1 or 1),
    swing = max(spread, 0.01 * (level.units == "pixels" and level.grid.tileSize or 1)),
    -- Its clock counts seconds when movement is exact, and whole ticks when it is snap.
    snap = snap,
    rate = snap and level.tickRate or 1,
    unspent = 0,
  }
  enter(walk, walk.route.first)
  return setmetatable({
    x = 0,
    y = 0,
    heading = 0, -- Radians: 0 is along +x, and a quarter turn is along +y.
    speed = group.speed, -- Change it at any time to slow, stun or hurry the enemy.
    normalSpeed = group.speed,
    health = group.health, -- Yours to lower. Call kill when it runs out.
    alive = true,
    kind = kind.id,
    bounty = kind.bounty,
    livesCost = kind.livesCost,
    properties = overlay(kind.properties, group.properties),
    group = group.id,
    index = index,
    _walk = walk,
  }, Enemy)
end

--- Takes it off the map. A wave is cleared when all its enemies have escaped or been killed.
function Enemy:kill()
  if not self.alive then return end
  local wave = self._walk.wave
  self.alive, wave.left, wave.lastRemoved = false, wave.left - 1, max(wave.lastRemoved, self._walk.time)
end

-- How long the rest of the leg takes.
local function travelTime(walk, step)
  local leg = walk.leg
  if leg.teleport then return 0 end
  if step < EPSILON and leg.length > 0 then return huge end
  local time = leg.length > walk.distance and (leg.length - walk.distance) / step or 0
  return walk.snap and floor(time + EPSILON * (1 + time / 1000)) + 1 or time
end

-- Spends time on waits and legs. Returns what is left over, and whether it has left by an exit.
local function spend(walk, left, speed)
  local lap = huge
  while left + EPSILON >= walk.held do
    local leg = walk.leg
    left, lap, walk.held = left - walk.held, lap + walk.held, 0
    if not leg.next then return left, true end
    local step = speed * leg.speedFactor / walk.rate
    local travel = travelTime(walk, step)
    if left + EPSILON < travel then
      walk.distance = walk.distance + max(0, left) * step
      return min(0, left)
    end
    left, lap = left - travel, lap + travel
    enter(walk, leg.next)
    if leg.next == walk.route.loop then
      if lap < EPSILON then return 0 end
      left, lap = math.fmod(left, lap), 0
    end
  end
  walk.held = walk.held - max(0, left)
  return min(0, left)
end

-- Returns x, y and the heading.
local function place(walk)
  local leg, distance, lane = walk.leg, walk.distance, walk.lane
  if leg.teleport or leg.length == 0 then
    local point = leg.points[1]
    return point.x - leg.corner.y * lane, point.y + leg.corner.x * lane, atan2(leg.facing.y, leg.facing.x)
  end
  local i = walk.segment
  while i < #leg.directions and leg.marks[i + 1] <= distance + EPSILON do i = i + 1 end
  walk.segment = i
  local point, direction, from, to = leg.points[i], leg.directions[i], leg.marks[i], leg.marks[i + 1]
  local x, y = along(leg, i, #leg.directions == 1 and distance or from, walk.swing)
  if #leg.directions > 1 and to > from then
    local part, toX, toY = (distance - from) / (to - from), along(leg, i + 1, to, walk.swing)
    x, y = x + (toX - x) * part, y + (toY - y) * part
  end
  return point.x + direction.x * (distance - from) - y * lane,
    point.y + direction.y * (distance - from) + x * lane,
    atan2(direction.y, direction.x)
end

local function advance(enemy, seconds, now)
  local walk = enemy._walk
  local given = walk.unspent + seconds * walk.rate
  local due = walk.snap and floor(given + EPSILON * walk.rate) or given
  local left, escaped = spend(walk, due, amount(enemy.speed))
  walk.unspent = given - due + left
  walk.time = escaped and now - walk.unspent / walk.rate or now
  enemy.x, enemy.y, enemy.heading = place(walk)
  if escaped then enemy:kill() end
end

-- Waves --------------------------------------------------------------------------------------------------------------

local function newWave(data, index)
  local wave = overlay(data, { index = index, sent = {}, left = 0, spawning = 0, lastRemoved = 0 })
  for g, group in ipairs(wave.groups) do
    local count = group.count or huge
    wave.sent[g], wave.left = 0, wave.left + count
    wave.spawning = max(wave.spawning, group.delay + (count - 1) * group.interval)
  end
  return wave
end

-- When a wave started, spawned its last enemy or was cleared. Infinity until that is known.
local function timeOf(wave, moment)
  if moment == "started" then return wave.start end
  if moment == "spawned" then return wave.start + wave.spawning end
  return wave.left > 0 and huge or max(wave.start, wave.lastRemoved)
end

local function spawnDue(march)
  local spawned, previous = {}, nil
  for _, wave in ipairs(march._waves) do
    wave.start = wave.delay + (previous and timeOf(previous, wave.after) or 0)
    if wave.start > march.time + EPSILON then break end
    march.wave, previous = wave.index, wave
    for g, group in ipairs(wave.groups) do
      while wave.sent[g] < (group.count or huge) and #spawned < MOST_SPAWNS do
        local due = wave.start + group.delay + wave.sent[g] * group.interval
        if due > march.time + EPSILON then break end
        table.insert(spawned, newEnemy(march, wave, group, wave.sent[g]))
        advance(spawned[#spawned], amount(march.time - due), march.time)
        wave.sent[g] = wave.sent[g] + 1
      end
    end
  end
  return spawned
end

local March = {}
March.__index = March

--- Plays a decoded routes file. Given a wave's index, that wave starts at once and those before it send nothing.
function marchline.new(level, wave)
  check(level, wave)
  local march = setmetatable({
    enemies = {}, -- Only update changes the list, so you may kill while you go through it.
    markers = {},
    time = 0,
    wave = -1, -- The index of the latest wave to have started.
    finished = false, -- Every enemy of every wave has escaped or been killed.
    onSpawned = function() end, -- Both are called with an enemy, at the end of update.
    onEscaped = function() end,
  }, March)
  march._level, march._kinds, march._routes, march._waves, march._excess = level, {}, {}, {}, 0
  for i, marker in ipairs(level.markers or {}) do
    march.markers[i] = overlay({ kind = "", name = "", width = 0, height = 0, properties = {} }, marker)
  end
  for _, kind in ipairs(level.enemies) do march._kinds[kind.id] = kind end
  for i, route in ipairs(level.routes) do march._routes[i] = newRoute(route) end
  for i = (wave or 0) + 1, #level.waves do table.insert(march._waves, newWave(level.waves[i], i - 1)) end
  if wave then march._waves[1].delay = 0 end
  return march
end

--- Moves everything on by this many seconds.
function March:update(seconds)
  seconds = amount(seconds)
  -- The clock carries what each addition rounds away, so that it does not drift.
  local step, before = seconds - self._excess, self.time
  self.time = before + step
  self._excess = self.time - before - step

  local enemies, escaped = {}, {}
  for _, enemy in ipairs(self.enemies) do
    if enemy.alive then
      advance(enemy, seconds, self.time)
      table.insert(enemy.alive and enemies or escaped, enemy)
    end
  end
  local spawned = spawnDue(self)
  for _, enemy in ipairs(spawned) do table.insert(enemy.alive and enemies or escaped, enemy) end
  self.enemies, self.finished = enemies, true
  for _, wave in ipairs(self._waves) do self.finished = self.finished and wave.left == 0 end
  for _, enemy in ipairs(spawned) do self.onSpawned(enemy) end
  for _, enemy in ipairs(escaped) do self.onEscaped(enemy) end
end

return marchline
