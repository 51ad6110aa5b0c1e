<?xml version="1.0" encoding="UTF-8"?>
<chapter id="race-speed" game="coast-to-coast">
  <title>Going faster</title>

  <lesson id="race-ladders" themes="ladder">
    <title>Ladders</title>
    <rule>One run up a ladder is worth many steps.</rule>
    <task id="climb" position="B:Wh1:Bb2,c3,e5,g6" opponent="waits">
      <goal kind="advance" count="10" par="1"/>
      <text>
        A line of pieces with gaps between them is a ladder, and each piece is a rung. Climb it with
        your last man, and gain ten rows: each level line of squares is a row.
      </text>
      <idea>Start from b2, and jump three times.</idea>
      <success>A step straight ahead gains two rows. That run gained ten!</success>
      <remark from="b2" to="d4 f6">You stopped too soon: the ladder goes on.</remark>
      <remark>That gains very little. Use the ladder.</remark>
    </task>
    <task id="longest" position="B:Wh1:Bb1,c2,d2,e4,f6" opponent="waits">
      <goal kind="advance" count="10" par="1"/>
      <text>Several men can jump. Find the run that gains ten rows.</text>
      <idea>Start with the man at the back.</idea>
      <remark from="b1" to="d3 f5">You stopped too soon: the ladder goes on.</remark>
    </task>
    <task id="sideways" position="B:Wh1:Bb2,c1,b4,d5,f6" opponent="waits">
      <goal kind="advance" count="10" par="1"/>
      <text>A ladder may start with a sideways jump. Gain ten rows in one move.</text>
      <idea>Try each man in turn, even if its first jump gains nothing.</idea>
    </task>
  </lesson>

  <lesson id="race-building" themes="ladder">
    <title>Build your own ladder</title>
    <rule>Spend a step to finish a ladder, then climb it.</rule>
    <task id="rung" position="B:Wh1:Bb2,c3,e4,g6" opponent="waits">
      <goal kind="advance" count="11" par="2"/>
      <text>
        One rung of this ladder is out of place. Mend it with a small step, then climb: gain eleven
        rows in two moves.
      </text>
      <idea>After b2 jumps to d4, which piece would it need next?</idea>
      <success>A small step that prepares a long run is worth more than a short jump.</success>
      <remark turn="1">After that, no run is long enough.</remark>
      <tip after="e4-e5">The ladder is whole. Now climb it!</tip>
      <tip>Now find the long run.</tip>
    </task>
    <task id="first-rung" position="B:Wh1:Bb2,c2,d5,e5,g6" opponent="waits">
      <goal kind="advance" count="11" par="2"/>
      <text>This time the bottom rung is missing. Gain eleven rows in two moves.</text>
      <idea>Give the man on b2 something to jump straight ahead.</idea>
      <remark turn="1">After that, no run is long enough.</remark>
    </task>
    <task id="leapfrog" position="B:Wh1:Bb2,c3,f3,f6" opponent="waits">
      <goal kind="advance" count="12" par="2"/>
      <text>
        A man that has just jumped can be the next one’s rung. Gain twelve rows in two moves.
      </text>
      <idea>Let your two last men jump over each other.</idea>
      <success>Men that travel together go faster.</success>
      <remark turn="1">After that, no run is long enough.</remark>
    </task>
  </lesson>

  <lesson id="race-opponent-ladder" themes="opponent-ladder">
    <title>White’s pieces help too</title>
    <rule>Anyone can climb a ladder, whoever built it.</rule>
    <task id="borrow" position="B:Wc3,e5,f7:Bb2,d2,b4" opponent="waits">
      <goal kind="advance" count="10" par="1"/>
      <text>
        A ladder belongs to whoever climbs it. Use White’s men to gain ten rows in one move.
      </text>
      <idea>Only one of your men can get as far as the second white one.</idea>
      <remark from="b2" to="d4 f6">You stopped too soon: the ladder goes on.</remark>
    </task>
    <task id="mixed" position="B:Wc2,g2,b3,d5,e7:Bb2,c4,d7" opponent="waits">
      <goal kind="advance" count="10" par="1"/>
      <text>This ladder has rungs of both colours. Gain ten rows in one move.</text>
      <idea>Start with the man at the back.</idea>
    </task>
    <task id="now" position="B:WKc3,Ke4:BKb1,Kf4">
      <goal kind="win" par="3"/>
      <text>
        White’s pieces move on, so use them while they are there. Win the race in three moves.
      </text>
      <idea>Your far king can jump both white ones.</idea>
      <remark from="f4" to="d4" turn="1">You stopped too soon: the ladder goes on.</remark>
      <remark turn="1">You have missed the ladder, and three moves are no longer enough.</remark>
    </task>
    <task id="deny" position="B:WKd4:BKb2,e5,g7">
      <goal kind="survive" moves="1"/>
      <text>
        White can climb your ladders too, and this one leads all the way home. Stop White from
        winning next move.
      </text>
      <idea>Take a rung away.</idea>
      <success>Before you build a ladder, check who will climb it first.</success>
      <remark>The ladder is still there, and White climbs it.</remark>
    </task>
  </lesson>

  <lesson id="race-long-free-move" themes="free-move">
    <title>A long free move</title>
    <rule>Prepare the way back before you are crowned.</rule>
    <task id="which" position="B:Wc3,e5:Bg7,h7" opponent="waits">
      <goal kind="advance" count="13" par="1"/>
      <text>
        Both men can be crowned, but one has a far better free move. Get a king as close to home as
        b2.
      </text>
      <idea>One of your men has to stay, for the new king to jump over.</idea>
      <success>Out and almost back, in a single move.</success>
      <remark from="h7" to="f6 d4">You stopped too soon: the ladder goes on.</remark>
      <remark from="g7">That man was the first rung of the way back.</remark>
    </task>
    <task id="through" position="B:Wd5,f5,g5,f7,g7:Be2,g2,f6" opponent="waits">
      <goal kind="advance" count="10" par="1"/>
      <text>
        Jump onto White’s home, and make the most of your free move. Gain ten rows in all.
      </text>
      <idea>For a king, the rows that count are those towards your own home.</idea>
    </task>
    <task id="prepare" position="B:Wc3,e4,f5:Bf6,f7" opponent="waits">
      <goal kind="advance" count="16" par="2"/>
      <text>Don’t rush to be crowned: prepare the way first. Gain sixteen rows in two moves.</text>
      <idea>A man on g7 is a rung both ways, into the corner and out again.</idea>
      <remark turn="1">After that, no run is long enough.</remark>
    </task>
  </lesson>

  <lesson id="race-stragglers" themes="straggler">
    <title>Leave nobody behind</title>
    <rule>Move your last piece first, while it still has something to jump.</rule>
    <task id="last" position="B:Wh1:BKb2,Kd4,Ke5" opponent="waits">
      <goal kind="home" count="3" par="4"/>
      <text>
        A piece left alone has nothing to jump, and has to walk. Bring all three kings home in four
        moves.
      </text>
      <idea>Move the king that is farthest from home first.</idea>
      <success>The race ends when your last piece is home, not your first.</success>
      <remark from="b2" to="a1">
        That king has left the board, so the others can’t jump it any more.
      </remark>
    </task>
    <task id="edge" position="B:Wh1:BKa2,Kb4,Kc5" opponent="waits">
      <goal kind="home" count="3" par="4"/>
      <text>
        One king is a single step from home, but it can wait. Bring all three home in four moves.
      </text>
      <idea>Move the king that is farthest from home first.</idea>
      <remark from="a2" to="a1">
        That king has left the board, so the others can’t jump it any more.
      </remark>
    </task>
    <task id="race" position="B:WKh4:BKb2,Kd3,Ke3">
      <goal kind="win" par="4"/>
      <text>White needs four moves. Get there first.</text>
      <idea>Move the king that is farthest from home first.</idea>
      <remark from="b2" to="a1">
        That king has left the board, so the others can’t jump it any more.
      </remark>
    </task>
  </lesson>

  <lesson id="race-wall">
    <title>Meeting a wall</title>
    <rule>Close your own home too, or empty your starting squares and wait for a gap.</rule>
    <task id="answer" position="B:Wb3,d4,e5,f6,h6,g7,h7,f8,g8:Bb1,c1,a2,b2,d2,a3,h3"
          marks="f6 h6 g7 h7 f8 g8">
      <goal kind="guard" moves="3"/>
      <text>
        Six white men make a wall: nobody can reach White’s home. Close your home too,
        and let no white man be crowned for three moves.
      </text>
      <idea lasts="yes">A wall needs six men, who then stay where they are.</idea>
      <success>A wall of your own makes White’s men wait too.</success>
      <remark>That leaves a way into your home.</remark>
    </task>
    <task id="wait" position="B:Wf6,h6,g7,h7,f8,g8:Bb4,e7,g5" idle="79"
          marks="b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 a4 b4">
      <goal kind="win" par="1"/>
      <text>
        A wall cannot stay for ever, and the 40 moves end now. Take your last man off your
        marked starting squares, without gaining ground.
      </text>
      <idea>A sideways step gains no ground.</idea>
      <success>Only White still has men at the start, so the wall loses.</success>
      <remark from="b4" to="b5 c4 c5">Going forward gains ground, so the count starts again.</remark>
      <remark from="b4" to="c3">That is a starting square too. Step to the other side.</remark>
      <remark>You must leave your starting squares, with a sideways step.</remark>
    </task>
    <task id="gap" position="B:We5,h6,g7,h7,f8,g8:Bd4,g5,e7">
      <goal kind="crown" par="1"/>
      <text>White has had to open the wall. Go through the gap, and crown a man at once.</text>
      <idea>The man that left the wall is your first rung.</idea>
      <success>While you wait, keep your men lined up in front of the wall.</success>
    </task>
  </lesson>

  <lesson id="race-way-back" themes="way-back detour">
    <title>A good way back</title>
    <rule>Leave a piece near your home for the others to jump.</rule>
    <task id="down" position="B:Wh1:BKg7,f6,e4,d2,b1" opponent="waits">
      <goal kind="home" par="1"/>
      <text>
        Your men on their way out make a ladder for your kings on their way back. Bring this king
        home in one move.
      </text>
      <idea>Jump all four of your men.</idea>
      <remark from="g7" to="e5 e3 c1">You stopped too soon: the ladder goes on.</remark>
      <remark from="f6 e4 d2 b1">
        That man is a rung of your king’s ladder. Leave it where it is.
      </remark>
    </task>
    <task id="door" position="B:WKe5:BKb2,Kb4">
      <goal kind="win" par="3"/>
      <text>
        A king next to your home is a doorstep that the others can jump. White needs three moves:
        get there first.
      </text>
      <idea>Line up your far king with the near one and your home.</idea>
      <remark>That leaves you one move short, and White gets home first.</remark>
    </task>
    <task id="detour" position="B:Wh1:BKb1,Kb2,Ka3" opponent="waits">
      <goal kind="home" count="3" par="3"/>
      <text>
        The quickest way home is not always the straightest. Bring all three kings home in three
        moves.
      </text>
      <idea>The king on a3 can get home in one run, if it starts sideways.</idea>
      <success>You are ready to race anyone.</success>
    </task>
  </lesson>
</chapter>
