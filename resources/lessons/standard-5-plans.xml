<?xml version="1.0" encoding="UTF-8"?>
<chapter id="standard-plans" game="standard">
  <title>Good habits</title>

  <lesson id="standard-back-row" themes="back-row">
    <title>Hold the back row</title>
    <rule>Men on your back row keep your opponent from being crowned.</rule>
    <task id="hold" position="B:W11,18:B1,3,12" marks="1 3">
      <goal kind="guard" moves="2"/>
      <text>
        White is crowned on your back row, the one nearest you, so the men there are your guards.
        Allow no king for two moves.
      </text>
      <idea lasts="yes">Leave your guards where they are, and play another man.</idea>
      <success>Two guards, on 1 and 3, watch every way in.</success>
      <remark from="1" turn="1">
        White slips in by 8, since your man on 12 stands where your guard would land.
      </remark>
      <remark from="1 3">A guard has left its post, and White makes you pay.</remark>
    </task>
    <task id="catch" position="B:W18:B1,3,12">
      <goal kind="win" par="3" moves="4"/>
      <text>A man that comes alone can’t get past two guards. Catch it, and win.</text>
      <idea>Send one guard to meet it, and keep the other ready to take.</idea>
      <success>One man alone never got its crown.</success>
    </task>
    <task id="gap" position="B:W12,14:B2,4,7">
      <goal kind="guard" moves="3"/>
      <text>
        Your guard on 1 is gone, and the man on 14 is heading there. Allow no king for three moves.
      </text>
      <idea>Meet that man before it gets near the gap.</idea>
      <tip>Keep every white man away from your back row.</tip>
    </task>
  </lesson>

  <lesson id="standard-trade" themes="trade">
    <title>Trade when you are ahead</title>
    <rule>Trade pieces when you are ahead, and not when you are behind.</rule>
    <task id="first" position="B:W16,21:B5,9,14">
      <goal kind="trade" par="2"/>
      <text>
        Two against one is easier to win than three against two. Force a trade, one man for one.
      </text>
      <idea>Offer a man where you can take back at once.</idea>
      <success>Now you have twice as many pieces as White.</success>
      <remark turn="1">That forces nothing, so White has time to get ready.</remark>
    </task>
    <task id="kings" position="B:WK12,K18:BK20,K26,K31">
      <goal kind="trade" par="2"/>
      <text>You are one king ahead. Force a trade.</text>
      <idea>Offer a king where another of yours can take back.</idea>
      <remark if="taken">White takes, and you can’t take back.</remark>
    </task>
    <task id="prepare" position="B:W23,K28:B11,K17,25">
      <goal kind="trade" par="3"/>
      <text>No trade is ready yet. Prepare one, then force it.</text>
      <idea>Bring your man closer to the white man on 23.</idea>
      <success>When you are behind, do the opposite: keep away from trades.</success>
    </task>
  </lesson>

  <lesson id="standard-blockade" themes="blockade">
    <title>No way out</title>
    <rule>A player who is shut in loses, however many pieces are left.</rule>
    <task id="edge" position="B:W5,25:B1,K9,13">
      <goal kind="win" par="2"/>
      <text>
        A man on the edge has only one way forward, so it is easy to shut in. Win in two moves.
      </text>
      <idea>The man on 5 is stuck already. Leave the other one only a step to the edge.</idea>
      <remark from="1" turn="1">Leaving 1 opens the door for the man on 5.</remark>
    </task>
    <task id="corner" position="B:W5,32:B1,16,K28">
      <goal kind="win" par="2"/>
      <text>Leave White without a move, in two moves.</text>
      <idea>Step aside with your king, and let the man on 32 walk to the edge.</idea>
      <remark from="1" turn="1">Leaving 1 opens the door for the man on 5.</remark>
    </task>
    <task id="king" position="B:W8,12:B4,10,K11">
      <goal kind="win" par="2"/>
      <text>Even a new king can be shut in. Win in two moves.</text>
      <idea>Let White be crowned on 3, then close both doors.</idea>
      <success>White has two pieces left, and no move.</success>
    </task>
  </lesson>
</chapter>
