-- Plays a level exported from Marchline as Routes in JSON. Copy it into your game. MIT licence.
--
--   local march = marchline.new(marchline.load("routes.json"))
--   march:update(secondsSinceLastFrame)
--   for _, enemy in ipairs(march.enemies) do draw(enemy.x, enemy.y, enemy.heading) end
--
-- A game uses marchline, March and Enemy, which come first. Positions, speeds and headings are in the export's units
-- and axes. Waves and a group's enemies are numbered from 0, as in the file. It runs on LuaJIT and Lua 5.1 to 5.4.

local marchline, March, Enemy, Walk = {}, {}, {}, {}
March.__index, Enemy.__index, Walk.__index = March, Enemy, Walk
local legsOf, groupOf, overlay, amount, check, decode -- Defined further down.

local EPSILON = 1e-9 -- A moment this close before a spawn, tick, waypoint or exit counts as on it.
local GOLDEN_STEP = (math.sqrt(5) - 1) / 2 -- Lanes this far apart never bunch up.
local MOST_SPAWNS = 100000 -- Any more that are due come with the next updates.
local ADVICE = " In Marchline, export Routes as JSON, and load that file."
local NOWHERE = { x = 0, y = 0 }
local min, max, floor, huge, atan2 = math.min, math.max, math.floor, math.huge, math.atan2 or math.atan

--- Reads a routes file as a table, which any number of marches may play. In LÖVE the path is within the game.
function marchline.load(path)
  if love then return decode(assert(love.filesystem.read(path))) end
  local file = assert(io.open(path, "rb"))
  local text = file:read("*a")
  file:close()
  return decode(text)
end

--- The same, from the file's text.
function marchline.parse(text) return decode(text) end

--- Plays a level's waves. Given a wave's index, that wave starts at once and those before it send nothing.
function marchline.new(level, wave)
  check(level, wave)
  local cell = level.units == "pixels" and level.grid.tileSize or 1
  local self = setmetatable({}, March)
  self.width, self.height = level.grid.width * cell, level.grid.height * cell
  self.enemies = {} -- Only update changes the list, so you may kill while you go through it.
  self.markers = {}
  self.time = 0
  self.wave = -1 -- The index of the latest wave to have started.
  self.finished = false -- Every enemy of every wave has escaped or been killed.
  self.onSpawned, self.onEscaped = function() end, function() end -- Called with an enemy, at the end of update.
  self._level, self._firstWave, self._excess, self._kinds, self._routes, self._groups = level, wave, 0, {}, {}, {}
  for i, marker in ipairs(level.markers or {}) do
    self.markers[i] = overlay({ kind = "", name = "", width = 0, height = 0, properties = {} }, marker)
  end
  for _, kind in ipairs(level.enemies) do self._kinds[kind.id] = kind end
  for i, route in ipairs(level.routes) do self._routes[i] = legsOf(route) end
  for i = (wave or 0) + 1, #level.waves do
    self._groups[i] = {}
    for g, data in ipairs(level.waves[i].groups) do self._groups[i][g] = groupOf(data, cell) end
  end
  return self
end

--- Moves everything on by this many seconds.
function March:update(seconds)
  -- The clock carries what each addition rounds away, so that it does not drift.
  local step, before = amount(seconds) - self._excess, self.time
  self.time = before + step
  self._excess = self.time - before - step

  local enemies, escaped = {}, {}
  for _, enemy in ipairs(self.enemies) do
    if enemy.alive then
      enemy:_advance(self.time)
      table.insert(enemy.alive and enemies or escaped, enemy)
    end
  end
  local spawned = self:_spawnDue()
  for _, enemy in ipairs(spawned) do table.insert(enemy.alive and enemies or escaped, enemy) end
  self.enemies, self.finished = enemies, true
  for _, groups in pairs(self._groups) do
    for _, group in ipairs(groups) do self.finished = self.finished and group.gone == group.count end
  end
  for _, enemy in ipairs(spawned) do self.onSpawned(enemy) end
  for _, enemy in ipairs(escaped) do self.onEscaped(enemy) end
end

function March:_spawnDue()
  local spawned = {}
  local last = { started = 0, spawned = 0, cleared = 0 } -- The times of the wave before. Infinity until known.
  for number = self._firstWave or 0, #self._level.waves - 1 do
    local wave = self._level.waves[number + 1]
    local start = number == self._firstWave and 0 or last[wave.after] + wave.delay
    if start > self.time + EPSILON then break end
    self.wave, last = number, { started = start, spawned = start, cleared = start }
    for _, group in ipairs(self._groups[number + 1]) do
      self:_send(group, start + group.delay, spawned)
      last.spawned = max(last.spawned, start + group.delay + (group.count - 1) * group.interval)
      last.cleared = max(last.cleared, group.gone == group.count and group.lastGone or huge)
    end
  end
  return spawned
end

function March:_send(group, start, spawned)
  while group.sent < group.count and #spawned < MOST_SPAWNS do
    local due = start + group.sent * group.interval
    if due > self.time + EPSILON then break end
    local legs = self._routes[group.routes[group.sent % #group.routes + 1] + 1]
    table.insert(spawned, Enemy._new(self._kinds[group.enemy], group, Walk.new(self._level, group, legs, due)))
    spawned[#spawned]:_advance(self.time)
    group.sent = group.sent + 1
  end
end

--- One enemy on its way. Add any field of your own, such as its sprite.
function Enemy._new(kind, group, walk)
  local self = setmetatable({ _group = group, _walk = walk }, Enemy)
  self.x, self.y = 0, 0
  self.heading = 0 -- Radians: 0 is along +x, and a quarter turn is along +y.
  self.speed, self.normalSpeed = group.speed, group.speed -- Change speed to slow, stun or hurry it.
  self.health = group.health -- Yours to lower. Call kill when it runs out.
  self.alive = true
  self.kind, self.bounty, self.livesCost = kind.id, kind.bounty, kind.livesCost
  self.properties = overlay(overlay({}, kind.properties), group.properties)
  self.group, self.index = group.id, group.sent
  return self
end

--- Takes it off the map. A wave is cleared when all its enemies have escaped or been killed.
function Enemy:kill()
  if not self.alive then return end
  local group = self._group
  self.alive, group.gone, group.lastGone = false, group.gone + 1, max(group.lastGone, self._walk.time)
end

function Enemy:_advance(now)
  if not self._walk:advance(now, amount(self.speed)) then self:kill() end
  self._walk:place(self)
end

-- An enemy's way along its legs. Its clock counts seconds from the spawn, or ticks if movement is snap.
function Walk.new(level, group, legs, spawnTime)
  local self = setmetatable({ legs = legs, spawnTime = spawnTime, swing = group.swing }, Walk)
  local right = level.yAxis == "up" and -1 or 1
  self.lane = ((group.firstLane + group.sent * GOLDEN_STEP) % 1 - 0.5) * group.spread * right
  self.snap = level.movement == "snap"
  self.rate = self.snap and level.tickRate or 1
  self.behind = false -- The direction in which it came to this leg, if any.
  self:enter(legs[1], 0)
  return self
end

-- It is `distance` along the leg until its clock reads `departure`.
function Walk:enter(leg, clock)
  self.leg, self.segment, self.distance = leg, 1, 0
  self.departure = clock + (self.snap and math.ceil(leg.wait * self.rate - EPSILON) or leg.wait)
end

-- Walks on to a time of the march, or until it leaves by the exit. Says whether it is still there.
function Walk:advance(now, speed)
  local clock = self.snap and floor((now - self.spawnTime + EPSILON) * self.rate) or now - self.spawnTime
  local lapStart, step = -huge, 0
  self.time = now
  while true do
    local leg = self.leg
    step = speed * leg.speedFactor / self.rate
    local arrival = self.departure + self:travelTime(step)
    if clock + EPSILON < arrival then break end
    if not leg.next then
      self.time = self.spawnTime + arrival / self.rate
      return false
    end
    if leg.teleport or leg.length > 0 then self.behind = not leg.teleport and leg.directions[#leg.directions] end
    if leg.endsLap then -- Whole laps are skipped, and on a loop that takes no time it stands still.
      local lap = arrival - lapStart
      arrival = lap > EPSILON and clock - math.fmod(clock - arrival, lap) or huge
      lapStart = arrival
    end
    self:enter(self.legs[leg.next], arrival)
  end
  if clock > self.departure then
    self.distance, self.departure = self.distance + (clock - self.departure) * step, clock
  end
  return true
end

-- How long the rest of the leg takes.
function Walk:travelTime(step)
  if step < EPSILON and self.leg.length > 0 then return huge end
  local time = self.leg.length > self.distance and (self.leg.length - self.distance) / step or 0
  return self.snap and not self.leg.teleport and floor(time + EPSILON * (1 + time / 1000)) + 1 or time
end

function Walk:place(enemy)
  local leg, distance, i = self.leg, self.distance, self.segment
  while i < #leg.directions and leg.marks[i + 1] <= distance + EPSILON do i = i + 1 end
  self.segment = i
  local from, to, start, finish = leg.points[i], leg.points[i + 1], leg.marks[i], leg.marks[i + 1]
  local part = finish > start and (distance - start) / (finish - start) or 0
  local x, y = self:along(i, #leg.directions > 1 and start or distance)
  if #leg.directions > 1 then
    local toX, toY = self:along(i + 1, finish)
    x, y = x + (toX - x) * part, y + (toY - y) * part
  end
  enemy.x, enemy.y = from.x + (to.x - from.x) * part - y * self.lane, from.y + (to.y - from.y) * part + x * self.lane
  local facing = leg.length > 0 and leg.directions[i] or leg.ahead or self.behind or leg.directions[1]
  enemy.heading = atan2(facing.y, facing.x)
end

-- The direction that lanes lie square to. It turns to a corner's bisector within `swing` of a waypoint.
function Walk:along(i, distance)
  local leg, left = self.leg, self.leg.length - distance
  local into, out = self.behind or NOWHERE, leg.ahead or NOWHERE
  if left < distance then into, out = leg.directions[#leg.directions], self.legs[leg.next].ahead or NOWHERE end
  local x, y = into.x + out.x, into.y + out.y
  local before, after = leg.directions[max(1, i - 1)], leg.directions[min(#leg.directions, i)]
  local square = leg.length > 0 and min(1, min(distance, left) / min(self.swing, leg.length / 2)) or 0
  local corner = (1 - square) / max(1, math.sqrt(x * x + y * y))
  return x * corner + (before.x + after.x) / 2 * square, y * corner + (before.y + after.y) / 2 * square
end

-- From one waypoint to the next, through any curve samples.
local function newLeg(points, nextLeg)
  local leg = { points = points, next = nextLeg, directions = {}, marks = { 0 }, length = 0 }
  leg.wait, leg.speedFactor = points[1].wait or 0, points[1].speedFactor or 1
  leg.teleport = nextLeg and points[1].teleport
  for i = 2, #points do
    local x, y = points[i].x - points[i - 1].x, points[i].y - points[i - 1].y
    local size = math.sqrt(x * x + y * y)
    leg.length = leg.teleport and 0 or leg.length + size
    leg.marks[i], leg.directions[i - 1] = leg.length, size > 0 and { x = x / size, y = y / size } or NOWHERE
  end
  leg.ahead = leg.length > 0 and leg.directions[1] -- The way on from its start, if any.
  return leg
end

function legsOf(route)
  local legs, points, loop = {}, {}, nil
  for i, point in ipairs(route.points) do
    table.insert(points, point)
    if i > 1 and not point.curve then legs[#legs + 1], points = newLeg(points, #legs + 2), { point } end
    if i - 1 == route.loopTo then loop = #legs + 1 end
  end
  if loop then
    legs[#legs].next, legs[#legs].endsLap = loop, true
  else
    table.insert(legs, newLeg({ points[1], points[1] })) -- The exit is a leg of no length.
  end
  for i = 2 * #legs - 1, 0, -1 do -- Twice, since the end of a loop looks on to its start.
    local leg = legs[i % #legs + 1]
    if leg.length == 0 and not leg.teleport and leg.next then leg.ahead = legs[leg.next].ahead end
  end
  return legs
end

function groupOf(data, cell)
  local group = overlay({ count = huge, spread = 0, firstLane = 0, sent = 0, gone = 0, lastGone = 0 }, data)
  group.swing = max(group.spread, 0.01 * cell)
  return group
end

function overlay(under, over)
  for key, value in pairs(over or {}) do under[key] = value end
  return under
end

-- A finite number of zero or more, whatever was given.
function amount(value) return value > 0 and min(value, 1e9) or 0 end

function check(level, wave)
  local format = type(level) == "table" and level.format
  if format ~= "marchline-routes" then
    error((format == "marchline" and "This is a level file." or "This is not a routes file.") .. ADVICE, 3)
  elseif level.version ~= 1 then
    error("This file is from a newer Marchline. Get its marchline.lua too.", 3)
  elseif wave and not level.waves[wave + 1] then
    error("The level has no wave at index " .. wave .. ". The first wave is 0.", 3)
  end
end

-- The rest reads JSON, which neither Lua nor LÖVE does.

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

function decode(text)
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

return marchline
