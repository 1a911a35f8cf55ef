-- Runs the sample in frames of a set length, and finds in the pixels of each where it drew.
require("sample")

local update, draw, time = love.update, love.draw, 0

function love.errorhandler(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end

function love.update()
  time = time + 0.25
  update(0.25)
end

function love.draw()
  local canvas = love.graphics.newCanvas()
  canvas:renderTo(draw)
  local pixels, count, sumX, sumY, right = canvas:newImageData(), 0, 0, 0, 0
  local function isLit(x, y) return pixels:getPixel(x, y) > 0 end
  for y = 2, pixels:getHeight() - 3 do
    for x = 0, pixels:getWidth() - 1 do
      if isLit(x, y) then right = math.max(right, x + 1) end
      -- An enemy is thicker than a route.
      if isLit(x, y - 2) and isLit(x, y + 2) then count, sumX, sumY = count + 1, sumX + x + 0.5, sumY + y + 0.5 end
    end
  end
  local frame = '{"time": %f, "drawn": [[%f, %f]], "window": [%d, %d], "right": %d}'
  print(frame:format(time, sumX / count, sumY / count, pixels:getWidth(), pixels:getHeight(), right))
  if time >= 1 then love.event.quit() end
end
